"""All that both programs keep, as one zip file, and its way back into a data folder."""
