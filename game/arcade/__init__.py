"""The arcade's rules: whole numbers on a fixed tick of 1/60 s, with no window and no clock.

Starting (setup.py, campaign.py, cards.py, stages.py)
    game = Game(stage_setup(stage, seed, players))    or daily_setup(), race_setup(solver_name),
    custom_setup(maze); all raise LabirintoError on bad input. Play begins at tick 0, so a scene
    shows its countdown and `cards_for(stage)` before it steps. After a win, `next_stage(game)` is
    the next Setup, with score and lives; `retry(game)` is a fresh Game on the same level.
    `game.stage.world` (0 to 4) picks the palette, the music and `WORLDS[world]`. `setup.key` names
    the level for best scores and ghosts. `structure.unreachable(maze)` is the editor's test.

Playing (units.py, events.py)
    events = game.step(commands)      60 times a second; a slower game just steps less often
    Commands are `command(action, player)` for UP, DOWN, LEFT, RIGHT and USE, given in the tick of
    the key press. While a direction stays held, give it again every REPEAT_HELD ticks. Each Event
    has a `kind` (see Happened), a `tile`, `points` and a `name`. When `game.over`, see `won`,
    `winner`, `stars` and `result`; the victory and game-over animations are the scene's own.

Drawing the level (read, never write; every timer is in ticks left)
    game.maze        tiles, start, goal (the exit) and `items`: gem, key, door, pickaxe, freeze,
                     charge and OIL. It changes in place; `game.board` is a new object whenever a
                     tile has changed. At most 41x23 tiles, but 101x101 for a custom level.
    game.portals     tile to twin; `game.layout.portals` has them in pairs, for colours
    game.shifters    tiles that swap between wall and floor; `game.shifting` are about to: glow
    game.light       0 in daylight; else show only this many tiles around each hero. In the dark,
                     always draw the eyes of a hunter whose `heard` is not 0: that is the warning
                     that the rules count on. Let gems and the open exit glint as well.
    the bar          score, lives, clock, gems_left, exit_open, keys, multiplier (kept for `quick`
                     more ticks of QUICK_GEM), freeze, charge, oil (warn at POWER_WARNING or less),
                     layout.par (win by that tick for a star)

Drawing who moves (all have `position` as float row and column, `facing`, `moving`, `walked`)
    game.heroes      player, points, pickaxes, safe (shield it), down (counts from DEATH_TICKS while
                     its death is shown; after the last life it stays there, as the game is over)
    game.hunters     kind (its solver's name), mode (see Mode), sleep, is_prey, rushing, home,
                     target (0 for none), marks (shaped like maze.tiles, with VISIT, DEAD or
                     FRONTIER; read it anew each frame) and plan (tiles to walk after `next_centre`)
    game.rival       None but in a race: solver, marks, plan, speed (percent), finished, gave_up

Replays and ghosts (replay.py)
    Replay.of(game), with to_json, from_json, to_bytes, from_bytes and `claim`. `Playback(replay)`
    has a `game` and a `step()`; for a ghost, step one with the live game and draw its heroes.

The autopilot (autopilot.py), at the start or in mid-play
    pilot = Autopilot(game); each frame call `pilot.think()` a few times (0.5 ms each), and from
    the first frame in which it is `ready`, `game.step(pilot.commands())` for every tick.
"""
