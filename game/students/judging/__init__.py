"""Whether another program's steps are legal, and its verdict true."""
