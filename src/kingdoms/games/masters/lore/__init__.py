"""The numbers of the book, as typed tables. The rules and the reference pages both read them."""
