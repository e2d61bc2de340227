"""What the window, the phones, the big screen and the paper say, with no toolkit."""
