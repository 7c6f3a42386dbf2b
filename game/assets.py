"""Where the fonts and translations are, in a checkout or an installed package."""

import os


def asset_path(*parts: str) -> str:
    package = os.path.dirname(os.path.abspath(__file__))
    installed = os.path.join(package, "_assets")
    root = installed if os.path.isdir(installed) else os.path.join(package, os.pardir, "assets")
    return os.path.join(root, *parts)
