"""Getting people to play: invitations and tournaments."""
