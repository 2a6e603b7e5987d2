version: 1
description: Set phrases that are nearly always sarcastic, each with what it means.
exact: true
words:
  - {word: gee thanks, neutral: I am not impressed}
  - {word: "gee, thanks", neutral: I am not impressed}
  - {word: thanks for nothing, neutral: I am not impressed}
  - {word: thank you for nothing, neutral: I am not impressed}
  - {word: thanks a lot for nothing, neutral: I am not impressed}
  - {word: slow clap, neutral: I am not impressed}
  - {word: whoop-de-doo, neutral: I am not impressed}
  - {word: whoop-dee-doo, neutral: I am not impressed}
  - {word: big whoop, neutral: I am not impressed}
  - {word: cool story bro, neutral: I am not impressed}
  - {word: tell me something i don't know, neutral: I am not impressed}
  - {word: cry me a river, neutral: I am not impressed}
  - {word: do you want a medal, neutral: I am not impressed}
  - {word: you want a cookie, neutral: I am not impressed}
  - {word: did you figure that out all by yourself, neutral: I am not impressed}
  - {word: did you come up with that all by yourself, neutral: I am not impressed}
  - {word: did you think of that all by yourself, neutral: I am not impressed}
  - {word: thanks for stating the obvious, neutral: I am not impressed}
  - {word: so much for customer service, neutral: I am not impressed}
  - {word: color me shocked, neutral: I am not impressed}
  - {word: colour me shocked, neutral: I am not impressed}
  - {word: quelle surprise, neutral: I am not impressed}
  - {word: thanks i hate it, neutral: I am not impressed}
  - {word: well la-di-da, neutral: I am not impressed}
  - {word: what would we do without your wisdom, neutral: I am not impressed}
  - {word: oh joy, neutral: that is not good}
  - {word: isn't that just great, neutral: that is not good}
  - {word: isn't that just perfect, neutral: that is not good}
  - {word: isn't that just wonderful, neutral: that is not good}
  - {word: isn't that just lovely, neutral: that is not good}
  - {word: isn't that just peachy, neutral: that is not good}
  - {word: just what i didn't need, neutral: that is not good}
  - {word: could this day get any better, neutral: that is not good}
