en:
  kind.errand: Errand
  book.errand: Fetch the parcel before you leave.
  book.how_errand: The finish opens only when you have the parcel.
  help.parcels: Walk over the parcel to pick it up.

es:
  kind.errand: Recado
  book.errand: Recoge el paquete antes de salir.
  book.how_errand: La meta solo se abre si tienes el paquete.
  help.parcels: Pasa por el paquete para recogerlo.

fr:
  kind.errand: Commission
  book.errand: Va chercher le colis avant de sortir.
  book.how_errand: La sortie ne s’ouvre que si tu as le colis.
  help.parcels: Passe sur le colis pour le ramasser.

de:
  kind.errand: Botengang
  book.errand: Hol das Paket, bevor du hinausgehst.
  book.how_errand: Das Ziel öffnet sich erst, wenn du das Paket hast.
  help.parcels: Geh über das Paket, um es aufzuheben.
