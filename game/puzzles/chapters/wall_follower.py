"""Rooms 9 to 16: the wall follower. Each is a name, a teaching line and a drawing."""

from game.i18n import N_

ROOMS = (
    (
        N_("On patrol"),
        N_("This one never looks for you. See which tiles it will cross, and stand on another."),
        """
        ######
        # ####
        #w I##
        ##   #
        ####D#
        ######
        """,
    ),
    (
        N_("In its wake"),
        N_("Dodge until it has gone by. The safest place is behind it."),
        """
        #######
        ### #D#
        # I w #
        ##  # #
        ###   #
        #######
        """,
    ),
    (
        N_("Muddy boots"),
        N_("It wades through the mud on its way in and again on its way out. Be ready to run."),
        """
        #######
        ####~ #
        ###  ##
        # D# ##
        ## wI##
        #######
        """,
    ),
    (
        N_("Change of route"),
        N_("An open door changes its wall, and so its round. Choose your moment to take the key."),
        """
        ########
        ####D w#
        ## I+ ##
        #  #k ##
        #    ###
        ########
        """,
    ),
    (
        N_("Roundabout"),
        N_("Two share one round. Go once round the middle while a gap opens between them."),
        """
        #########
        # # I  D#
        # w   #w#
        #### ####
        #########
        """,
    ),
    (
        N_("Head-on"),
        N_("Neither will give way. Bring them face to face in a narrow place."),
        """
        #######
        # ### #
        # ## w#
        #D   ##
        #g#I###
        #######
        """,
    ),
    (
        N_("Clockwork"),
        N_("Crossing a plate is not stopping on it. You cannot lure this one, so stay alive "
           "until it does."),
        """
        #######
        #### ##
        ##I w##
        #  #+ #
        #  o ##
        ## #D##
        #######
        """,
    ),
    (
        N_("The grand tour"),
        N_("Draw the greedy one away from the exit, then take the long way round between "
           "patrols."),
        """
        #########
        ###   w #
        ##  ##  #
        ## # ## #
        #Dg#I   #
        ##   ## #
        #########
        """,
    ),
)  # fmt: skip
