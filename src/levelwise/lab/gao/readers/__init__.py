"""R-Net and BiDAF at work: they label questions, and judge the generators'."""
