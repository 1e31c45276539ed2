"""Group sparse representation: GSR and SS-GSR."""
