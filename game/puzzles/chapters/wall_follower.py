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
        N_("Off the beat"),
        N_("It keeps to one wall, so there are tiles that it never visits."),
        """
        #########
        ##    ###
        ##D#I ###
        ## ## ###
        #   w   #
        #########
        """,
        N_("It only circles the block. Shelter at one end of the bottom corridor, then at the "
           "other."),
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
        N_("Marooned"),
        N_("It never lets go of its wall, however small that wall becomes."),
        """
        #########
        #Dw######
        # ##   +#
        # ## #  #
        # #k  I #
        #   # ###
        ## ######
        #########
        """,
        N_("Take the key while its hand is on the pillar by the door. It will circle that for "
           "ever."),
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
        N_("Stop the clock"),
        N_("The patrol keeps perfect time, unless someone is in its way."),
        """
        #########
        ##  gw###
        #   #  +#
        ## #  #D#
        ##    I##
        ###o#####
        #########
        """,
        N_("Hold the two nose to nose for two turns, then let go. Now the patrol runs late."),
    ),
)  # fmt: skip
