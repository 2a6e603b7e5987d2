version: 1
description: Neutral names of protected groups, in the plural.
exact: true
disguises: true
words: [
  Afghans, Africans, Albanians, Algerians, Americans, Arabs, Armenians, Asians, Australians, Bangladeshis,
  Bosnians, Brazilians, Bulgarians, Cambodians, Canadians, Colombians, Cubans, Egyptians, Eritreans,
  Ethiopians, Europeans, Filipinos, Germans, Ghanaians, Greeks, Guatemalans, Haitians, Hispanics,
  Hungarians, Indians, Indonesians, Iranians, Iraqis, Israelis, Italians, Jamaicans, Kenyans, Koreans,
  Latinas, Latinos, Libyans, Malays, Malaysians, Mexicans, Moroccans, Nepalis, Nigerians, Pakistanis,
  Palestinians, Puerto Ricans, Romanians, Russians, Saudis, Serbs, Serbians, Slavs, Somalis, Somalians,
  Sri Lankans, Syrians, Tibetans, Turks, Ukrainians, Venezuelans, Yemenis, Kurds, Pashtuns, Uyghurs,
  Rohingyas, Aboriginals, Aborigines, Native Americans, African Americans, Caucasians, Maoris, Bengalis,
  Biharis, Gujaratis, Kannadigas, Kashmiris, Keralites, Malayalis, Manipuris, Maharashtrians, Marathis,
  Marwaris, Mizos, Nagas, Kukis, Meiteis, Odias, Punjabis, Rajasthanis, Sindhis, Tamils, Tamilians, Telugus,
  North Indians, South Indians, Northeast Indians, North East Indians, Northeasterners, Dravidians, Dalits,
  Adivasis, Brahmins, Bahujans, OBCs, Shudras, Banias, Jats, Yadavs, Rajputs, Thevars, Vanniyars, Nadars,
  Gounders, Paraiyars, Pallars, Arunthathiyars, Valmikis, Mahars, Muslims, Moslems, Hindus, Christians,
  Catholics, Protestants, Mormons, Jews, Sikhs, Buddhists, Jains, Parsis, Shias, Shiites, Sunnis, Ahmadis,
  Sufis, atheists, non-Muslims, non-Hindus, immigrants, migrants, refugees, foreigners, asylum seekers,
  lesbians, homosexuals, bisexuals, heterosexuals, asexuals, transsexuals, transgenders, hijras,
  thirunangais, amputees, autistics, schizophrenics, wheelchair users, gays, blacks, whites, queers,
  transwomen, transmen, Roma, gypsies, tribals, minorities, Spaniards, Scots, scheduled castes,
  scheduled tribes, lower castes, upper castes, backward castes, people of colour, people of color,
  women of colour, women of color, people with disabilities, people with autism, people with Down syndrome,
  people with mental illness, migrant workers, senior citizens, Black people, white people, brown people,
  gay people, trans people, transgender people, queer people, disabled people, autistic people,
  Jewish people, Chinese people, mentally ill people
  ]
except: [
  egg whites, All Blacks, Mumbai Indians, tennis whites
  ]
