"""Trains the model that reads letters in screenshots, and draws boards to test the reader on."""
