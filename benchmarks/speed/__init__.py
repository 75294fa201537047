"""Times every feature through every interface, and the product against its alternatives."""
