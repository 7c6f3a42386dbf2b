"""Rooms 25 to 32: the backtracker. Each is a name, a teaching line, a drawing and a clue."""

from game.i18n import N_

ROOMS = (
    (
        N_("Second thoughts"),
        N_("It searches afresh each turn, and always tries upwards first."),
        """
        ########
        #     I#
        ##  ## #
        ##  #D #
        #####t##
        ########
        """,
        N_("Lead it to the little loop. There it keeps changing its mind."),
    ),
    (
        N_("Under its nose"),
        N_("It takes the first path that it finds, however near you are."),
        """
        #########
        #  ######
        # D ##t #
        # # ### #
        # # ##  #
        #       #
        ####  #I#
        #########
        """,
        N_("Wait just left of it, below the ring. It sets off the long way round: follow it."),
    ),
    (
        N_("Red herring"),
        N_("If 12 steps of search do not find you, it stands still."),
        """
        #########
        ##### + #
        # I kt  #
        # ###D# #
        # ### ###
        #     ###
        #########
        """,
        N_("Take the key. The open door gives it more wrong ways to search than it has steps for."),
    ),
    (
        N_("Breadcrumbs"),
        N_("It cannot follow you to the plate if it cannot find you."),
        """
        ########
        #   ####
        ### ####
        #     t#
        #o#   +#
        # I ##D#
        ########
        """,
        N_("Go and fetch it. When it loses you, come back within reach of its search."),
    ),
    (
        N_("Nerves of steel"),
        N_("It does not mind mud. It does not even see it."),
        """
        #######
        ##~ ###
        #   ###
        #  ##D#
        #I    #
        #####t#
        #######
        """,
        N_("Stand just to its right, below the nook, and wait. It tries up first, into the mud."),
    ),
    (
        N_("Statue"),
        N_("To the greedy one, another hunter is as good as a wall."),
        """
        #########
        ####   ##
        #### #I #
        #g##Dt# #
        #       #
        ## ######
        #########
        """,
        N_("Go where the backtracker cannot find you, and draw the greedy one in behind it."),
    ),
    (
        N_("Changing places"),
        N_("It is standing just where you need to pass."),
        """
        #########
        #I  #####
        ## ## D##
        #     ###
        ### #  w#
        ###  t# #
        #########
        """,
        N_("Bring the backtracker round the ring, and slip through the tile that it left. Mind "
           "the patrol."),
    ),
    (
        N_("Sleeping dogs"),
        N_("One of these two need never move at all."),
        """
        #########
        ##### t##
        #   # #b#
        #I#     #
        # ###D# #
        #     ###
        ###   ###
        #########
        """,
        N_("Stay out of the wave from first to last. Draw the backtracker away by the left side."),
    ),
)  # fmt: skip
