"""Opening and saving in the window."""
