"""The display in a web page. Python runs in a worker, and the JavaScript here draws and listens for it."""
