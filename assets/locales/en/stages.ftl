# Each stage of `journey/scenes`: its name, its sentence, and the words for a win. A value is the player's button for that action.

stage-first-line = A first line
stage-first-line-story = A full row vanishes! Press and hold { $soft } until the piece settles in the gap.
stage-first-line-won = Poof! Nobody knows where the rows go.

stage-shift = Left and right
stage-shift-story = The gap has run off! Chase it with { $left } and { $right }, then press and hold { $soft }.
stage-shift-won = No gap can hide from you now.

stage-turn = Somersaults
stage-turn-story = This way up, it won't fit. Press { $cw } to rotate it until it does.
stage-turn-won = The pieces are a little dizzy, but very happy.

stage-biscuits = A tin of biscuits
stage-biscuits-story = Square biscuits and long wafers! These fall by themselves. Pack them in, with no gaps.
stage-biscuits-won = Not a crumb left. Who ate them all?

stage-sandwich = Who bit my sandwich?
stage-sandwich-story = Somebody took a huge bite! Fill it in. The faint shadow shows where a piece will land.
stage-sandwich-won = As good as new. And now it's gone. Oh.

stage-pip = Pip wants to play
stage-pip-story = Each line that you clear pushes Pip's pile up. Push it to the top!
stage-pip-won = Pip: "I meant to do that."

stage-noodles = A bowl of noodles
stage-noodles-story = Lunch in the forest is nothing but noodles. They lie flat, or stand up with { $cw }.
stage-noodles-won = Slurp! The deer would like some too.

stage-two-friends = Two good friends
stage-two-friends-story = This gap takes two pieces. Look at the next one, and leave room for it.
stage-two-friends-won = They fit so well that they ran off together.

stage-hollow-tree = The hollow tree
stage-hollow-tree-story = The owl's tree has a draught. Stuff the hollow, from the bottom up.
stage-hollow-tree-won = The owl is warm now. But where is the tree?

stage-four-lines = Four at once!
stage-four-lines-story = Stand the long piece up in the deep gap. Four lines at once are called a quad.
stage-four-lines-won = Boom! That woke every squirrel in the forest.

stage-clearing = A game of your own
stage-clearing-story = An empty field, and all seven pieces! Keep the pile flat, and try not to cover a gap.
stage-clearing-won = That was a real game. The trees are clapping.

stage-moss = A race with Moss
stage-moss-story = Moss is so sure of winning that you get a twenty-line head start. Off you go!
stage-moss-won = Moss: "I stopped to look at a mushroom."

stage-hold = In your pocket
stage-hold-story = Wrong piece? Press { $hold } to put it in your pocket. Press it on a later piece to swap them.
stage-hold-won = Do empty your pockets before the wash.

stage-shrimps = Little shrimps
stage-shrimps-story = These pieces are tiny, and fit almost anywhere. Don't let one slip away!
stage-shrimps-won = Small pieces, big hero.

stage-whale = Inside the whale
stage-whale-story = Gulp! It's a tight squeeze in here. Clear some lines to tickle the whale.
stage-whale-won = A-a-atchoo! And out you fly.

stage-hermit-crab = The hermit crab
stage-hermit-crab-story = Bring it down with { $soft }, let go as it lands, and slide it under the roof. Then { $soft } again.
stage-hermit-crab-won = Snug! The crab has a new home.

stage-eel = A bed for the eel
stage-eel-story = Fill four rows, but leave the right-hand column empty. The long piece sleeps there.
stage-eel-won = The eel slept for one whole second.

stage-stilt = Stilt's tall tower
stage-stilt-story = Stilt loves a tall tower. Clear lines to make it even taller!
stage-stilt-won = Stilt: "Lovely view from up here. Help."

stage-dig = Dig, dig, dig
stage-dig-story = The grey rows are rock. Clear the top one first, and the gap under it opens.
stage-dig-won = You dig better than a dog with a bone.

stage-lost-sock = The lost sock
stage-lost-sock-story = A sock is buried down there. Dig down to it, and try not to pile pieces over the gaps.
stage-lost-sock-won = Found it! Pooh. Put it back.

stage-drill = The little drill
stage-drill-story = This tiny piece is a drill. It goes through blocks, to the lowest gap under it.
stage-drill-won = Bzzz! The dentist is jealous.

stage-cheese = Holes in the cheese
stage-cheese-story = The mice have been busy. Plug the holes with drills, and put the rest on top.
stage-cheese-won = The mice would like their holes back.

stage-bats = Lights out!
stage-bats-story = The bats like it dark, so the blocks fade away. Can you remember where they are?
stage-bats-won = You could be a bat yourself.

stage-mole = A dig with Mole
stage-mole-story = Mole digs fast, but has far more to dig. Get through your rock first!
stage-mole-won = Mole: "I forgot my glasses."

stage-bomb = Fingers in your ears
stage-bomb-story = A bomb blows the lid off a gap. If it's in your bag, press { $item1 } to take it out.
stage-bomb-won = What? WHAT? Speak up!

stage-pyramid = The pyramid
stage-pyramid-story = The camel can't see past it. Fill in its sides, or press { $item1 } and blow it up.
stage-pyramid-won = Four thousand years old, and gone in a minute.

stage-magic-lamp = The magic lamp
stage-magic-lamp-story = The genie has a different present each time. Press { $item1 }, and see what it does!
stage-magic-lamp-won = The genie needs a little lie-down.

stage-bazaar = Free presents!
stage-bazaar-story = Every line earns an item today. Each one shows its button. Try them all!
stage-bazaar-won = The shopkeeper wishes he had never said "free".

stage-hourglass = The hourglass
stage-hourglass-story = Clear as many lines as you can before the sand runs out.
stage-hourglass-won = Time's up! There is sand in your shoes.

stage-mason = Mason's wall
stage-mason-story = Mason has sixty rows of bricks to lay, and you have eight. That seems fair.
stage-mason-won = Mason: "Who hid my trowel?"

stage-snowflakes = No two alike
stage-snowflakes-story = These pieces have very odd shapes. Rotate them with { $cw } to see where they fit.
stage-snowflakes-won = Odd pieces need homes too.

stage-snowman = The cold snowman
stage-snowman-story = He is shivering! Tuck him in on both sides, with whatever falls from the sky.
stage-snowman-won = He got so warm that he melted. Oops.

stage-snowball = The snowball
stage-snowball-story = Clear a line with every piece, one after another. That is a combo!
stage-snowball-won = It's still rolling. Look out below!

stage-penguins = Wiggly penguins
stage-penguins-story = Only the two wiggly pieces came. Stand them up, each on one of its own colour.
stage-penguins-won = A tidy queue of penguins. That never happens.

stage-fresh-snow = Not a footprint
stage-fresh-snow-story = Leave nothing at all on the field. That is a perfect clear!
stage-fresh-snow-won = Spotless. Now, about your bedroom…

stage-twirl = A snowball fight
stage-twirl-story = Twirl throws grey rows at you. Keep clearing lines, and last until Twirl is dizzy.
stage-twirl-won = Twirl: "Why are there three of you?"

stage-lava = The floor is lava
stage-lava-story = Rock keeps rising from below. Clear it as it comes, and stay away from the top!
stage-lava-won = Only slightly toasted.

stage-twister = The cheeky twister
stage-twister-story = Now and then the wind rotates your piece. Just rotate it back!
stage-twister-won = You won. Your hair did not.

stage-keyhole = The keyhole
stage-keyhole-story = It can't drop in, but it can twist in. Let go of { $soft } as it lands, rotate, then { $soft } again.
stage-keyhole-won = Click! How did that even fit?

stage-hot-potato = Hot potatoes
stage-hot-potato-story = Ow, ow, ow! These fall fast. You can still slide one for a moment after it lands.
stage-hot-potato-won = Now blow on your fingers.

stage-chimney = The volcano's hiccups
stage-chimney-story = Pop pieces down its throat until the rock is gone. It gets narrower as you go.
stage-chimney-won = Hic. That's better.

stage-ripple = Ripple in a rush
stage-ripple-story = Ripple is quick, but has eighty lines to go. Stay calm, and clear your ten.
stage-ripple-won = Ripple: "The volcano dried me out."

stage-t-spin = A first T-spin
stage-t-spin-story = Stand the T up and bring it down with { $soft }. Let go, rotate it under the roof, then { $soft } again.
stage-t-spin-won = A real T-spin! Go and tell a grown-up.

stage-docking = Docking
stage-docking-story = A T-spin needs a roof. Build one if it is missing, then spin your ship in.
stage-docking-won = Docked, without a scratch.

stage-aliens = Visitors
stage-aliens-story = Alien pieces have five blocks! Nothing falls in space, so take your time, then use { $soft }.
stage-aliens-won = They say "Zib zib". It probably means thank you.

stage-countdown = Three, two, one…
stage-countdown-story = The rocket runs on quads. Keep one column open, and save a long piece with { $hold }.
stage-countdown-won = Lift-off! Did anyone pack the sandwiches?

stage-invader = The space monster
stage-invader-story = It only wants a hug. Give it bombs, drills, quakes and everything else that you have.
stage-invader-won = It giggled so hard that it fell to bits.

stage-bastion = The last bot
stage-bastion-story = Small clears only tickle Bastion. One quad will bring the whole castle down!
stage-bastion-won = Bastion: "I shall be a bungalow from now on."
