"""The rules of play, with no dice and no words: markings, beats, pools and taunts."""
