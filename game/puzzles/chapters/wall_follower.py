"""Rooms 9 to 16: the wall follower. Each is a name, a teaching line, a drawing and a clue."""

from game.i18n import N_

ROOMS = (
    (
        N_("On patrol"),
        N_("This one never looks for you. The floor shows where it will go."),
        """
        ######
        # ####
        #w I##
        ##   #
        ####D#
        ######
        """,
        N_("Let it pass below you, then go round by the left."),
    ),
    (
        N_("In its wake"),
        N_("You cannot outrun it, and you need not."),
        """
        #######
        ### #D#
        # I w #
        ##  # #
        ###   #
        #######
        """,
        N_("Dodge until it has gone by. The safest place is behind it."),
    ),
    (
        N_("Muddy boots"),
        N_("Even a patrol has to stop for mud."),
        """
        #######
        ####~ #
        ###  ##
        # D# ##
        ## wI##
        #######
        """,
        N_("It wades through the mud on its way in and again on its way out. Be ready to run."),
    ),
    (
        N_("Change of route"),
        N_("An open door changes its wall, and so its round."),
        """
        ########
        ####D w#
        ## I+ ##
        #  #k ##
        #    ###
        ########
        """,
        N_("Keep clear of it in the lower left, and take the key when it is far off at the top."),
    ),
    (
        N_("Roundabout"),
        N_("Two share one round, and the exit is on it."),
        """
        #########
        # # I  D#
        # w   #w#
        #### ####
        #########
        """,
        N_("Go once round the middle while a gap opens between them."),
    ),
    (
        N_("Head-on"),
        N_("Neither of these two will give way."),
        """
        #######
        # ### #
        # ## w#
        #D   ##
        #g#I###
        #######
        """,
        N_("Bring them face to face in the narrow place at the top left."),
    ),
    (
        N_("Clockwork"),
        N_("Crossing a plate is not stopping on it."),
        """
        #######
        #### ##
        ##I w##
        #  #+ #
        #  o ##
        ## #D##
        #######
        """,
        N_("You cannot lure this one. Stay alive until it stops there by itself."),
    ),
    (
        N_("The grand tour"),
        N_("One guards the exit, and the other guards the way round."),
        """
        #########
        ###   w #
        ##  ##  #
        ## # ## #
        #Dg#I   #
        ##   ## #
        #########
        """,
        N_("Draw the greedy one away from the exit, then take the long way round between patrols."),
    ),
)  # fmt: skip
