"""Says who each person is."""
