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
        #######
        #    ##
        # ## t#
        #  # I#
        ##  # #
        ###  D#
        #######
        """,
        N_("It tries down before left. Pass right beside it, and go round by the top."),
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
        N_("The scenic route"),
        N_("The plate is not on its shortest way to you."),
        """
        #######
        #  t+D#
        # ## ##
        #  oI##
        ##  ###
        #   ###
        #######
        """,
        N_("Draw it round the ring and down to the bottom, then step up under the plate."),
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
        #######
        ##D g##
        #     #
        #I##t #
        # #   #
        #   ###
        #######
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
        N_("Two dances"),
        N_("Two hunters, and each has its own step."),
        """
        #########
        ###    D#
        #k +b####
        #t  #####
        #I   ####
        #    ####
        #########
        """,
        N_("Take the key while the backtracker dithers, and leave it there. Then face the charge."),
    ),
)  # fmt: skip
