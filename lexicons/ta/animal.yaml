version: 1
description: Animals' names, which insult when they are said of a person. Model-written.
offensive: true
category: profanity
severity: mild
neutral: நபர்
words:
  - {word: நாய், innocent: [dog, puppy, pup, canine, hound, doggy, doggie, bitch, pet, rabies, kennel, bark, stray, husky, terrier, retriever, labrador, beagle, poodle, bulldog, dogsled, mastiff, cur, breed]}
  - {word: பன்றி, innocent: [pig, swine, hog, boar, pork, piglet, piggy, sow, bacon, ham, lard, warthog, porcupine, bunny, h1n1]}
  - {word: பன்னி, innocent: [pig, swine, hog, boar, pork, piglet, piggy, sow, bacon, ham, lard, warthog, porcupine, bunny, h1n1]}
  - {word: கழுதை, innocent: [donkey, ass, mule, colt, hyena, foal]}
  - {word: கழுத, innocent: [donkey, ass, mule, colt, hyena, foal]}
  - {word: எருமை, innocent: [buffalo, bison, cattle, yak, wildebeest, ox, bull]}
  - {word: எரும, innocent: [buffalo, bison, cattle, yak, wildebeest, ox, bull]}
  - {word: குரங்கு, innocent: [monkey, ape, primate, chimpanzee, chimp, gorilla, baboon, langur, macaque, orangutan, monkeypox, gibbon, simian, lemur, hanuman]}
  - {word: கொரங்கு, innocent: [monkey, ape, primate, chimpanzee, chimp, gorilla, baboon, langur, macaque, orangutan, monkeypox, gibbon, simian, lemur, hanuman]}
  # Said to someone, or in these phrases, they always insult.
  - {word: நாயே, exact: true, sources: [dog, pig, swine, donkey, buffalo, monkey, beast]}
  - {word: நாய்களே, exact: true, sources: [dog, pig, swine, donkey, buffalo, monkey, beast]}
  - {word: நாய்களா, exact: true, sources: [dog, pig, swine, donkey, buffalo, monkey, beast]}
  - {word: நாய்ங்களா, exact: true, sources: [dog, pig, swine, donkey, buffalo, monkey, beast]}
  - {word: நாயிங்களா, exact: true, sources: [dog, pig, swine, donkey, buffalo, monkey, beast]}
  - {word: நாயுங்களா, exact: true, sources: [dog, pig, swine, donkey, buffalo, monkey, beast]}
  - {word: நாயிங்க, exact: true, sources: [dog, pig, swine, donkey, buffalo, monkey, beast]}
  - {word: நாயி, exact: true, sources: [dog, pig, swine, donkey, buffalo, monkey, beast]}
  - {word: பன்றியே, exact: true, sources: [dog, pig, swine, donkey, buffalo, monkey, beast]}
  - {word: பன்றிகளே, exact: true, sources: [dog, pig, swine, donkey, buffalo, monkey, beast]}
  - {word: பன்னியே, exact: true, sources: [dog, pig, swine, donkey, buffalo, monkey, beast]}
  - {word: பன்னிகளா, exact: true, sources: [dog, pig, swine, donkey, buffalo, monkey, beast]}
  - {word: பன்னிங்களா, exact: true, sources: [dog, pig, swine, donkey, buffalo, monkey, beast]}
  - {word: கழுதையே, exact: true, sources: [dog, pig, swine, donkey, buffalo, monkey, beast]}
  - {word: கழுதைகளே, exact: true, sources: [dog, pig, swine, donkey, buffalo, monkey, beast]}
  - {word: எருமையே, exact: true, sources: [dog, pig, swine, donkey, buffalo, monkey, beast]}
  - {word: எருமைகளே, exact: true, sources: [dog, pig, swine, donkey, buffalo, monkey, beast]}
  - {word: குரங்கே, exact: true, sources: [dog, pig, swine, donkey, buffalo, monkey, beast]}
  - {word: கொரங்கே, exact: true, sources: [dog, pig, swine, donkey, buffalo, monkey, beast]}
  - {word: மிருகமே, exact: true, sources: [dog, pig, swine, donkey, buffalo, monkey, beast]}
  - {word: மாடே, exact: true, sources: [dog, pig, swine, donkey, buffalo, monkey, beast]}
  - சொறிநாய்
  - சொறி நாய்
  - சொரி நாய்
  - எச்ச நாய்
  - எச்சநாய்
  - திருட்டு நாய்
  - பரதேசி நாய்
  - பிச்சைக்கார நாய்
  - நன்றிகெட்ட நாய்
  - கேடுகெட்ட நாய்
  - மானங்கெட்ட நாய்
  - நாய்ப்பயல்
  - நாய்ப்பய
  - பன்னிப்பயல்
  - பன்னிப்பய
  - பன்னி பய
  - நாதாரி
  - நாதாறி
  - நாதேரி
  - {word: நாய் மகன், severity: strong}
  - {word: நாய்க்குப் பிறந்தவன், severity: strong}
  - {word: நாய்க்கு பொறந்தவன், severity: strong}
  - {word: பன்னிக்கு பொறந்தவன், severity: strong}
except:
  - நாயக்
  - நாயகம்
  - நாயகன்
  - நாயகி
  - நாயக்க
  - நாயக
  - நாயர்
  - கழுத்து
  - பன்னிரண்டு
  - நாயல்ல
