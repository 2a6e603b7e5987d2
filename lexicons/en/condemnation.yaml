version: 1
description: Words that condemn what somebody said or did, and that name the fault.
words: [
  racist, racism, sexist, sexism, casteist, casteism, bigot, bigoted, bigotry, hateful, hate speech,
  hate crime, homophobic, homophobe, homophobia, transphobic, transphobe, transphobia, islamophobic,
  islamophobe, islamophobia, antisemitic, anti-semitic, antisemite, antisemitism, xenophobic, xenophobia,
  misogynist, misogynistic, misogyny, ableist, prejudice, prejudiced, discriminatory, discrimination,
  intolerant, intolerance, dehumanising, dehumanizing, dehumanise, dehumanize, derogatory, demeaning,
  degrading, offensive, hurtful, harmful, abusive, abuse, insulting, slur, harassment, bullying, incitement,
  threat, threatening, unacceptable, inexcusable, indefensible, inappropriate, uncalled for, out of line,
  out of order, condemn, denounce, apologise, apologize, apology, myth, stereotype, propaganda,
  narrow minded, small minded, closed minded
  ]
