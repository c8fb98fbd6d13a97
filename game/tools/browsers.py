"""Finds, installs and starts the browsers that tests and benchmarks use."""

import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import Browser, Playwright, sync_playwright

from game.tools.programs import from_conda_forge, install_from_debian
from game.tools.project import ToolError, say

_CHROMIUM_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
# A second list replaces Playwright's own, so this repeats it.
_PLAYWRIGHT_DISABLES = (
    "AimEnabled,AvoidCorsURLLoaderRestartOnRedirect,AvoidUnnecessaryBeforeUnloadCheckSync,"
    "DestroyProfileOnBrowserClose,HttpsFirstBalancedModeAutoEnable,HttpsUpgrades,LensOverlay,"
    "MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,PreconnectToSearch,"
    "SuppressFullscreenFromUnfocusedView,TcpPortRandomizationWin,ThirdPartyStoragePartitioning,"
    "msEdgeUpdateLaunchServicesPreferredVersion,msForceBrowserSignIn"
)
# Every new window would load these as pages, which takes as long as starting the game.
_ADDRESS_BAR_POPUPS = "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup"
# Software drawing makes figures comparable between machines; the rest keeps it off the network.
CHROMIUM_FLAGS = (
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-first-run",
    f"--disable-features={_PLAYWRIGHT_DISABLES},{_ADDRESS_BAR_POPUPS}",
)
WEBKIT_DRIVER = "WebKitWebDriver"


def launch_chromium(playwright: Playwright, *flags: str) -> Browser:
    path = chromium_on_path()
    return playwright.chromium.launch(executable_path=path, args=[*CHROMIUM_FLAGS, *flags])


def ensure_chromium() -> None:
    if chromium_on_path() or _has_playwrights_chromium():
        return
    say("Installing Chromium")
    download = [sys.executable, "-m", "playwright", "install", "chromium"]
    if not install_from_debian("chromium") and subprocess.run(download, check=False).returncode:
        raise ToolError("Chromium is needed and could not be installed: put `chromium` on PATH")


def ensure_other_engines() -> None:
    """Firefox and WebKit, with their drivers and a virtual screen."""
    packages = {"firefox-esr": firefox(), "webkit2gtk-driver": shutil.which(WEBKIT_DRIVER)}
    missing = [
        name for name, path in (packages | {"xvfb": shutil.which("Xvfb")}).items() if not path
    ]
    if missing and install_from_debian(*missing):
        missing = []
    if missing:
        raise ToolError(f"--all needs these installed first: {', '.join(missing)}")
    from_conda_forge("geckodriver")


def firefox() -> str | None:
    return shutil.which("firefox-esr") or shutil.which("firefox")


def chromium_on_path() -> str | None:
    return next(filter(None, map(shutil.which, _CHROMIUM_NAMES)), None)


def _has_playwrights_chromium() -> bool:
    with sync_playwright() as playwright:
        return Path(playwright.chromium.executable_path).exists()
