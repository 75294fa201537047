"""Fits the weights of the queue of questions."""
