## The modes for rivals

mode-league = League
mode-console = Console
mode-about-versus = Clear two lines or more at once to send garbage to a rival. The last board standing wins.
mode-about-league = The rules of ranked TETR.IO. Any piece can spin, and a long back-to-back chain charges a surge.
mode-about-console = The rules of the console games. Clears take time, and messy garbage rises even in a combo.

## The custom game screen

rule-srs-only = SRS only
