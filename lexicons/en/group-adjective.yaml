version: 1
description: Words that name a protected identity, as an adjective or for one member of the group.
exact: true
disguises: true
words: [
  Afghan, African, Albanian, Algerian, American, Arab, Armenian, Asian, Australian, Bangladeshi, Bosnian,
  Brazilian, Bulgarian, Cambodian, Canadian, Colombian, Cuban, Egyptian, Eritrean, Ethiopian, European,
  Filipino, German, Ghanaian, Greek, Guatemalan, Haitian, Hispanic, Hungarian, Indian, Indonesian, Iranian,
  Iraqi, Israeli, Italian, Jamaican, Kenyan, Korean, Latina, Latino, Libyan, Malay, Malaysian, Mexican,
  Moroccan, Nepali, Nigerian, Pakistani, Palestinian, Puerto Rican, Romanian, Russian, Saudi, Serb, Serbian,
  Slav, Somali, Somalian, Sri Lankan, Syrian, Tibetan, Turk, Ukrainian, Venezuelan, Yemeni, Kurd, Pashtun,
  Uyghur, Rohingya, Aboriginal, Aborigine, Native American, African American, Caucasian, Maori, Bengali,
  Bihari, Gujarati, Kannadiga, Kashmiri, Keralite, Malayali, Manipuri, Maharashtrian, Marathi, Marwari,
  Mizo, Naga, Kuki, Meitei, Odia, Punjabi, Rajasthani, Sindhi, Tamil, Tamilian, Telugu, North Indian,
  South Indian, Northeast Indian, North East Indian, Northeasterner, Dravidian, Dalit, Adivasi, Brahmin,
  Bahujan, OBC, Shudra, Bania, Jat, Yadav, Rajput, Thevar, Vanniyar, Nadar, Gounder, Paraiyar, Pallar,
  Arunthathiyar, Valmiki, Mahar, Muslim, Moslem, Hindu, Christian, Catholic, Protestant, Mormon, Jew, Sikh,
  Buddhist, Jain, Parsi, Shia, Shiite, Sunni, Ahmadi, Sufi, atheist, non-Muslim, non-Hindu, immigrant,
  migrant, refugee, foreigner, asylum seeker, lesbian, homosexual, bisexual, heterosexual, asexual,
  transsexual, transgender, hijra, thirunangai, amputee, autistic, schizophrenic, wheelchair user, gay,
  queer, trans, non-binary, nonbinary, intersex, LGBT, LGBTQ, LGBTQIA, Jewish, Islamic, Chinese, Japanese,
  Vietnamese, Burmese, Lebanese, Sudanese, Nepalese, Portuguese, Assamese, Sinhalese, Sinhala, Thai, Irish,
  Scottish, Welsh, British, French, Dutch, Spanish, Turkish, Kurdish, Romani, gypsy, Indigenous,
  Middle Eastern, transwoman, transman, handicapped, mentally ill, lower caste, low caste, upper caste,
  scheduled caste, backward caste, dark skinned, mixed race
  ]
