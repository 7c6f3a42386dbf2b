"""Rooms 25 to 32: the backtracker. Each is a name, a teaching line and a drawing."""

from game.i18n import N_

ROOMS = (
    (
        N_("Second thoughts"),
        N_("It searches afresh each turn, upwards first. On the little loop, it keeps changing "
           "its mind."),
        """
        ########
        #     I#
        ##  ## #
        ##  #D #
        #####t##
        ########
        """,
    ),
    (
        N_("Under its nose"),
        N_("It tries down before left. While it has a long way to search below, you can pass "
           "beside it."),
        """
        #######
        #    ##
        # ## t#
        #  # I#
        ##  # #
        ###  D#
        #######
        """,
    ),
    (
        N_("Do come in"),
        N_("It lurks behind the exit. Let it in through the door, and lose it on the ring."),
        """
        #######
        # I ###
        # #k+ #
        #   # #
        #####D#
        ####t #
        #######
        """,
    ),
    (
        N_("The scenic route"),
        N_("It takes the first path that it finds, not the shortest. Let that path stop on the "
           "plate."),
        """
        #######
        #  t+D#
        # ## ##
        #  oI##
        ##  ###
        #   ###
        #######
        """,
    ),
    (
        N_("A deliberate slip"),
        N_("When you step in mud, it moves twice. Go in when both moves lead it astray."),
        """
        #######
        #tD####
        # #  ##
        # #~  #
        #I    #
        #######
        """,
    ),
    (
        N_("Statue"),
        N_("A backtracker that cannot find you stands still. To the greedy one, it is as good as"
           " a wall."),
        """
        #######
        ##D g##
        #     #
        #I##t #
        # #   #
        #   ###
        #######
        """,
    ),
    (
        N_("Changing places"),
        N_("Bring the backtracker round the ring, and slip through the tile that it left. Mind "
           "the patrol."),
        """
        #########
        #I  #####
        ## ## D##
        #     ###
        ### #  w#
        ###  t# #
        #########
        """,
    ),
    (
        N_("Two dances"),
        N_("Take the key while the backtracker dithers, and leave it there. Then face the "
           "charge."),
        """
        #########
        ###    D#
        #k +b####
        #t  #####
        #I   ####
        #    ####
        #########
        """,
    ),
)  # fmt: skip
