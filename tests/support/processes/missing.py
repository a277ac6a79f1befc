"""Says which outside programs the tests lack. With --packages, as Debian's package names."""

import sys

from tests.support.processes import programs

_PACKAGES = {
    "chromium": programs.find_chromium,
    "fonts-dejavu-core": programs.require_font,
    "firefox-esr": programs.find_firefox,
    "webkit2gtk-driver": programs.find_webkit_driver,
    "xvfb": programs.find_xvfb,
    "redis-server": programs.find_redis,
    "postgresql": programs.find_postgres,
    "gettext": programs.find_gettext,
    "caddy": programs.find_caddy,
    "docker-compose": programs.find_compose,
}

if __name__ == "__main__":
    for package, find in _PACKAGES.items():
        try:
            find()
        except programs.MissingProgramError as advice:
            print(package if "--packages" in sys.argv else f"Some tests cannot run. {advice}.")
