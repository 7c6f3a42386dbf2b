"""Rooms 1 to 8: the greedy one. Each is a name, a teaching line, a drawing and a clue."""

from game.i18n import N_

ROOMS = (
    (
        N_("Dead end"),
        N_("Reach the exit. After each move of yours, the hunter takes two, straight at you. Go "
           "left first, and lead it into the dead end."),
        """
        #####
        #  g#
        # # #
        # #D#
        ### #
        #  I#
        #####
        """,
        "",
    ),
    (
        N_("Patience"),
        N_("Waiting is a move too."),
        """
        ########
        # g#####
        ##    ##
        ## #####
        #I    D#
        ########
        """,
        N_("Wait once. It steps aside, and then misses the turning that leads to you."),
    ),
    (
        N_("The high road"),
        N_("When two ways look equally good, it goes up, then across, then down."),
        """
        #######
        #     #
        # ### #
        #I   D#
        ##### #
        #####g#
        #######
        """,
        N_("Climb until it takes the top corridor. Then go back and run underneath it."),
    ),
    (
        N_("Stuck in the mud"),
        N_("Whoever steps in mud stops there and misses a turn."),
        """
        #####
        # ###
        # ~##
        #I~##
        #  g#
        ###D#
        #####
        """,
        N_("Go up, so that it follows you through both puddles. In mud it is slower than you."),
    ),
    (
        N_("Hold the door"),
        N_("A key opens the door, for you and for the hunter."),
        """
        ########
        # I k#+#
        #      #
        # ## # #
        #   D#g#
        ########
        """,
        N_("You do not need that door, but the hunter will go through it. Then take the long way."),
    ),
    (
        N_("Remote control"),
        N_("A plate opens the door when a hunter stops on it."),
        """
        ########
        #   ####
        # #I##g#
        # #+##o#
        ##D    #
        ########
        """,
        N_("It keeps level with you. Go down the far side until you are level with the plate."),
    ),
    (
        N_("After you"),
        N_("Hunters move one at a time and cannot pass each other."),
        """
        #######
        #   ###
        #D#I  #
        # ### #
        # g## #
        #g  # #
        #######
        """,
        N_("Shuffle them from the far corner, so that the first to move is stuck behind the "
           "second."),
    ),
    (
        N_("The bait"),
        N_("Mud costs you a turn too: step in it, and the hunter moves twice."),
        """
        ########
        ## D  g#
        ## ## ##
        #I ## ##
        ##  # ##
        ###  ~##
        ########
        """,
        N_("Step in the mud on purpose. It comes all the way down, and has to wade after you."),
    ),
)  # fmt: skip
