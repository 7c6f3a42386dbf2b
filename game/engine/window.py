"""The window itself: its size, full screen, title and clipboard."""

import os

import pygame

from game.engine.hush import drivers_hushed
from game.errors import LabirintoError
from game.i18n import _
from game.storage.settings import SMALLEST_WINDOW, Settings

_TEXT_TYPES = ("text/plain;charset=utf-8", "text/plain")


class Window:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self._title = ""
        try:
            with drivers_hushed():
                pygame.display.init()
            # With no display SDL silently picks a driver that shows nothing.
            unseen = pygame.display.get_driver() in ("offscreen", "dummy")
            if unseen and not os.environ.get("SDL_VIDEODRIVER"):
                raise pygame.error
            self.set_title("Labirinto")
            self.apply_settings()
        except pygame.error:
            raise LabirintoError(
                _(
                    "There is no display to open a window on. "
                    "The text commands need none: see “labirinto --help”."
                )
            ) from None
        pygame.font.init()

    def apply_settings(self) -> None:
        desktop = pygame.display.get_desktop_sizes()[0]
        if self.settings.fullscreen:
            pygame.display.set_mode(desktop, pygame.FULLSCREEN)
            return
        size = self.settings.window_size
        if pygame.display.get_driver() not in ("offscreen", "dummy"):
            size = fitted(size, desktop)
        pygame.display.set_mode(size, pygame.RESIZABLE)

    def remember_size(self) -> None:
        width, height = pygame.display.get_window_size()
        if (
            not self.settings.fullscreen
            and width >= SMALLEST_WINDOW[0]
            and height >= SMALLEST_WINDOW[1]
        ):
            self.settings.window_size = (width, height)

    def surface(self) -> pygame.Surface:
        screen = _screen()
        width, height = screen.get_size()
        if width >= SMALLEST_WINDOW[0] and height >= SMALLEST_WINDOW[1]:
            return screen
        return pygame.Surface((max(width, SMALLEST_WINDOW[0]), max(height, SMALLEST_WINDOW[1])))

    def show(self, surface: pygame.Surface) -> None:
        screen = _screen()
        if surface is not screen:
            screen.blit(pygame.transform.smoothscale(surface, screen.get_size()), (0, 0))
        pygame.display.flip()

    def set_title(self, title: str) -> None:
        if title != self._title:
            self._title = title
            pygame.display.set_caption(title.encode(errors="replace").decode().replace("\0", ""))

    def copy(self, text: str) -> bool:
        try:
            if put_text := getattr(pygame.scrap, "put_text", None):  # only pygame-ce has it
                put_text(text)
            else:
                pygame.scrap.init()
                pygame.scrap.put(_TEXT_TYPES[os.name == "nt"], text.encode())
        except (pygame.error, NotImplementedError):
            return False
        return True

    def paste(self) -> str:
        try:
            if get_text := getattr(pygame.scrap, "get_text", None):
                return str(get_text())
            pygame.scrap.init()
            data = next(filter(None, map(pygame.scrap.get, _TEXT_TYPES)), b"")
        except (pygame.error, NotImplementedError):
            return ""
        # On Windows pygame hands over UTF-16, whatever type was asked for.
        encoding = "utf-16-le" if b"\0" in data.rstrip(b"\0") else "utf-8"
        return data.decode(encoding, errors="replace").rstrip("\0")


def fitted(size: tuple[int, int], desktop: tuple[int, int]) -> tuple[int, int]:
    """At most what leaves room, round a centred window, for its title bar and the taskbar.

    pygame cannot say how tall those are. They grow with the display's scale, so the room does too.
    """
    room = max(100, desktop[1] // 7)
    return min(size[0], desktop[0] - room // 4), min(size[1], desktop[1] - room)


def _screen() -> pygame.Surface:
    screen = pygame.display.get_surface()
    assert screen is not None
    return screen
