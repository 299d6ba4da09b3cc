# Questions are made up with the English words. Each is then replaced by the book's phrase of the same name.
en:
  book.ask_of: of
  book.ask_and: and
  book.ask_from: From
  book.ask_to: to
  book.ask_remainder: Remainder of
  book.ask_factor: A factor of
  book.ask_prime_factor: A prime factor of
  book.ask_multiple: A multiple of
  book.ask_hcf: HCF of
  book.ask_lcm: LCM of
  book.ask_round: Round
  book.ask_ten_thousands: "to the nearest 10\u202f000"
  book.ask_thousands: to the nearest 1000
  book.ask_hundreds: to the nearest 100
  book.ask_tens: to the nearest 10
  book.ask_ones: to the nearest whole
  book.ask_tenths: to the nearest tenth
  book.ask_hundredths: to the nearest hundredth
  book.ask_one_figure: "to 1\_sig. fig."
  book.ask_two_figures: "to 2\_sig. figs."
  book.ask_three_figures: "to 3\_sig. figs."

es:
  book.ask_of: de
  book.ask_and: "y"
  book.ask_from: De
  book.ask_to: a
  book.ask_remainder: Resto de
  book.ask_factor: Un divisor de
  book.ask_prime_factor: Un divisor primo de
  book.ask_multiple: Un múltiplo de
  book.ask_hcf: m.c.d. de
  book.ask_lcm: m.c.m. de
  book.ask_round: Redondea
  book.ask_ten_thousands: a las decenas de millar
  book.ask_thousands: a los millares
  book.ask_hundreds: a las centenas
  book.ask_tens: a las decenas
  book.ask_ones: a las unidades
  book.ask_tenths: a las décimas
  book.ask_hundredths: a las centésimas
  book.ask_one_figure: "a 1\_cifra signif."
  book.ask_two_figures: "a 2\_cifras signif."
  book.ask_three_figures: "a 3\_cifras signif."

fr:
  book.ask_of: de
  book.ask_and: et
  book.ask_from: De
  book.ask_to: à
  book.ask_remainder: Reste de
  book.ask_factor: Un diviseur de
  book.ask_prime_factor: Un diviseur premier de
  book.ask_multiple: Un multiple de
  book.ask_hcf: PGCD de
  book.ask_lcm: PPCM de
  book.ask_round: Arrondis
  book.ask_ten_thousands: à la dizaine de mille
  book.ask_thousands: au millier
  book.ask_hundreds: à la centaine
  book.ask_tens: à la dizaine
  book.ask_ones: à l’unité
  book.ask_tenths: au dixième
  book.ask_hundredths: au centième
  book.ask_one_figure: "à 1\_chiffre signif."
  book.ask_two_figures: "à 2\_chiffres signif."
  book.ask_three_figures: "à 3\_chiffres signif."

de:
  book.ask_of: von
  book.ask_and: und
  book.ask_from: Von
  book.ask_to: bis
  book.ask_remainder: Rest von
  book.ask_factor: Ein Teiler von
  book.ask_prime_factor: Ein Primfaktor von
  book.ask_multiple: Ein Vielfaches von
  book.ask_hcf: ggT von
  book.ask_lcm: kgV von
  book.ask_round: Runde
  book.ask_ten_thousands: auf Zehntausender
  book.ask_thousands: auf Tausender
  book.ask_hundreds: auf Hunderter
  book.ask_tens: auf Zehner
  book.ask_ones: auf Einer
  book.ask_tenths: auf Zehntel
  book.ask_hundredths: auf Hundertstel
  book.ask_one_figure: "auf 1\_gültige Ziffer"
  book.ask_two_figures: "auf 2\_gültige Ziffern"
  book.ask_three_figures: "auf 3\_gültige Ziffern"
