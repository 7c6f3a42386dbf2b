"""Rooms 1 to 8: the greedy one. Each is a name, a teaching line and a drawing."""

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
    ),
    (
        N_("Patience"),
        N_("Waiting is a move too. Let it come nearer before you set off."),
        """
        ########
        # #  #g#
        #I##   #
        #   D###
        ########
        """,
    ),
    (
        N_("By a whisker"),
        N_("Count its steps. Leave it just far enough away, and it arrives a turn late."),
        """
        ######
        #  ###
        ##  I#
        # ## #
        # gD #
        ######
        """,
    ),
    (
        N_("Stuck in the mud"),
        N_("Whoever steps in mud stops there and misses a turn. Let that be the hunter."),
        """
        ######
        # # ~#
        #  #D#
        ##I g#
        ######
        """,
    ),
    (
        N_("First things first"),
        N_("The key opens the door for the hunter too. Put it away before you take the key."),
        """
        ######
        ##D g#
        #k+# #
        #I####
        #  ###
        ##   #
        ######
        """,
    ),
    (
        N_("Remote control"),
        N_("A plate opens the door when a hunter stops on it. This one keeps level with you."),
        """
        ########
        #   ####
        # #I##g#
        # #+##o#
        ##D    #
        ########
        """,
    ),
    (
        N_("After you"),
        N_("Hunters move one at a time and cannot pass each other. Get the first stuck behind "
           "the second."),
        """
        #######
        #   ###
        #D#I  #
        # ### #
        # g## #
        #g  # #
        #######
        """,
    ),
    (
        N_("There and back again"),
        N_("The exit is three steps away. The only trap for the hunter is baited from the far "
           "end."),
        """
        ########
        #I    ##
        # ###  #
        # D# # #
        ## g # #
        ########
        """,
    ),
)  # fmt: skip
