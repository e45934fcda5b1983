mov 0, nowhere
