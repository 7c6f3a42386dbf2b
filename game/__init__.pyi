from game.api import Board as Board
from game.api import Result as Result
from game.api import Step as Step
from game.api import generate as generate
from game.api import load as load
from game.api import save as save
from game.api import solve as solve
from game.api import steps as steps
from game.errors import LabirintoError as LabirintoError

__version__: str
