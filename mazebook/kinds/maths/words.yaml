# A line never breaks at \_, which is a space.
# Questions are made up with the English words. Each is then replaced by the book's phrase of the same name.
en:
  book.ask_of: of
  book.ask_and: and
  book.ask_from: From
  book.ask_to: to
  book.ask_after: "after"
  book.ask_before: "before"
  book.ask_shaded: "Shaded?"
  book.ask_remainder: Remainder of
  book.ask_factor: A factor of
  book.ask_prime_factor: A prime factor of
  book.ask_multiple: A multiple of
  book.ask_hcf: HCF of
  book.ask_lcm: LCM of
  book.ask_round: Round
  book.ask_ten_thousands: "to\_the\_nearest 10\u202f000"
  book.ask_thousands: "to\_the\_nearest 1000"
  book.ask_hundreds: "to\_the\_nearest 100"
  book.ask_tens: "to\_the\_nearest 10"
  book.ask_ones: "to\_the\_nearest whole\_number"
  book.ask_tenths: "to\_the\_nearest tenth"
  book.ask_hundredths: "to\_the\_nearest hundredth"
  book.ask_one_figure: "to\_1\_sig.\_fig."
  book.ask_two_figures: "to\_2\_sig.\_figs."
  book.ask_three_figures: "to\_3\_sig.\_figs."

es:
  book.ask_of: de
  book.ask_and: "y"
  book.ask_from: De
  book.ask_to: a
  book.ask_after: "después\_de"
  book.ask_before: "antes\_de"
  book.ask_shaded: "¿Sombreado?"
  book.ask_remainder: Resto de
  book.ask_factor: Un divisor de
  book.ask_prime_factor: Un divisor primo de
  book.ask_multiple: Un múltiplo de
  book.ask_hcf: m.c.d. de
  book.ask_lcm: m.c.m. de
  book.ask_round: Redondea
  book.ask_ten_thousands: "a\_las\_decenas de\_millar"
  book.ask_thousands: "a\_los\_millares"
  book.ask_hundreds: "a\_las\_centenas"
  book.ask_tens: "a\_las\_decenas"
  book.ask_ones: "a\_las\_unidades"
  book.ask_tenths: "a\_las\_décimas"
  book.ask_hundredths: "a\_las\_centésimas"
  book.ask_one_figure: "a\_1\_cifra signif."
  book.ask_two_figures: "a\_2\_cifras signif."
  book.ask_three_figures: "a\_3\_cifras signif."

fr:
  book.ask_of: de
  book.ask_and: et
  book.ask_from: De
  book.ask_to: à
  book.ask_after: "après"
  book.ask_before: "avant"
  book.ask_shaded: "Part\_coloriée\_?"
  book.ask_remainder: Reste de
  book.ask_factor: Un diviseur de
  book.ask_prime_factor: Un diviseur premier de
  book.ask_multiple: Un multiple de
  book.ask_hcf: PGCD de
  book.ask_lcm: PPCM de
  book.ask_round: Arrondis
  book.ask_ten_thousands: "à\_la\_dizaine de\_mille"
  book.ask_thousands: "au\_millier"
  book.ask_hundreds: "à\_la\_centaine"
  book.ask_tens: "à\_la\_dizaine"
  book.ask_ones: "à\_l’unité"
  book.ask_tenths: "au\_dixième"
  book.ask_hundredths: "au\_centième"
  book.ask_one_figure: "à\_1\_chiffre signif."
  book.ask_two_figures: "à\_2\_chiffres signif."
  book.ask_three_figures: "à\_3\_chiffres signif."

de:
  book.ask_of: von
  book.ask_and: und
  book.ask_from: Von
  book.ask_to: bis
  book.ask_after: "nach"
  book.ask_before: "vor"
  book.ask_shaded: "Gefärbt?"
  book.ask_remainder: Rest von
  book.ask_factor: Ein Teiler von
  book.ask_prime_factor: Ein Primfaktor von
  book.ask_multiple: Ein Vielfaches von
  book.ask_hcf: ggT von
  book.ask_lcm: kgV von
  book.ask_round: Runde
  book.ask_ten_thousands: "auf\_Zehntausender"
  book.ask_thousands: "auf\_Tausender"
  book.ask_hundreds: "auf\_Hunderter"
  book.ask_tens: "auf\_Zehner"
  book.ask_ones: "auf\_Einer"
  book.ask_tenths: "auf\_Zehntel"
  book.ask_hundredths: "auf\_Hundertstel"
  book.ask_one_figure: "auf\_1\_gültige Ziffer"
  book.ask_two_figures: "auf\_2\_gültige Ziffern"
  book.ask_three_figures: "auf\_3\_gültige Ziffern"
