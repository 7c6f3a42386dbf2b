"""The settings, each of which takes effect at once."""

from collections.abc import Callable

from game.engine.scene import Push, Transition
from game.i18n import LANGUAGES, _, language, use_language
from game.scenes.menus.dialog import MenuScreen
from game.scenes.menus.keys import KeysMenu
from game.storage.settings import LISTINGS, LOUDEST
from game.teaching.languages import language_name
from game.ui.menu import Item, cycled

_LANGUAGE_NAMES = {"en": "English", "pt": "Português"}
_GAME_SPEEDS = (50, 70, 85, 100)


def on_or_off(value: bool) -> str:
    return _("on") if value else _("off")


class SettingsMenu(MenuScreen):
    def title(self) -> str:
        return _("Settings")

    def leave(self) -> None:
        self.app.profile.save_settings()

    def items(self) -> list[Item]:
        app, settings = self.app, self.app.settings
        return [
            Item(_("Language"), value=_LANGUAGE_NAMES[language()], adjust=self._next_language),
            Item(
                _("Sound"), value=on_or_off(not settings.muted), adjust=lambda _: app.toggle_mute()
            ),
            self._volume(_("Effects volume"), "effects_volume"),
            self._volume(_("Music volume"), "music_volume"),
            Item(
                _("Full screen"),
                value=on_or_off(settings.fullscreen),
                adjust=lambda _: app.toggle_fullscreen(),
            ),
            self._switch(_("Reduced motion"), "reduced_motion", _("No shake, sparks or pulsing.")),
            self._switch(
                _("High contrast"),
                "high_contrast",
                _("White walls on black, or black on white in the light theme."),
            ),
            self._switch(
                _("Light theme"),
                "light_theme",
                _("For a projector or a bright room. The arcade and the puzzles stay dark."),
            ),
            self._switch(
                _("Larger text"),
                "large_text",
                _("To be read from the back row. The arcade and the puzzles keep their size."),
            ),
            self._switch(
                _("Row and column numbers"), "rulers", _("Beside a square maze in Auto-solve.")
            ),
            Item(
                _("Code in"),
                about=_("The language of the code in Auto-solve's panel and in the lessons."),
                value=language_name(settings.listing),
                adjust=self._setter("listing", lambda now, step: cycled(LISTINGS, now, step)),
            ),
            Item(
                _("Arcade speed"),
                about=_("Slows the whole arcade game: you, the hunters and the clock."),
                value=f"{settings.game_speed}%",
                adjust=self._setter(
                    "game_speed", lambda now, step: cycled(_GAME_SPEEDS, now, step)
                ),
            ),
            self._switch(
                _("Slow motion"),
                "slow_motion",
                _("The arcade slows for a moment when you are about to be caught."),
            ),
            Item(_("Keys"), self._keys, _("Choose other keys for the main actions.")),
        ]

    def _setter(self, name: str, change: Callable[[int, int], object]) -> Callable[[int], None]:
        def adjust(step: int) -> None:
            setattr(self.app.settings, name, change(getattr(self.app.settings, name), step))
            self.app.audio.apply_settings()
            self.app.profile.save_settings()

        return adjust

    def _volume(self, label: str, name: str) -> Item:
        adjust = self._setter(name, lambda now, step: min(max(now + step, 0), LOUDEST))
        return Item(label, value=str(getattr(self.app.settings, name)), adjust=adjust)

    def _switch(self, label: str, name: str, about: str) -> Item:
        value = on_or_off(getattr(self.app.settings, name))
        return Item(label, None, about, value, self._setter(name, lambda now, step: not now))

    def _next_language(self, step: int) -> None:
        self.app.settings.language = cycled(LANGUAGES, language(), step)
        use_language(self.app.settings.language)
        self.app.profile.save_settings()

    def _keys(self) -> Transition:
        return Push(KeysMenu(self.app))
