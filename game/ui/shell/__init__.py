"""What holds a screen: the stage, input dispatch, links and the registry of screens."""
