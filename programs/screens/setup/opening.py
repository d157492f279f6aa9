"""Opens a program's own setup screen."""

from programs.screens.app import App
from programs.screens.look import SetupStyle


def open_setup(app: App) -> None:
    from programs.screens.setup.abroad import AbroadSetup
    from programs.screens.setup.patience import PatienceSetup

    app.open({SetupStyle.BY_GROUPS: PatienceSetup, SetupStyle.ONE_PAGE: AbroadSetup}[app.look.setup](app))
