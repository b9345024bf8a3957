games_title = Spiele
games_export = Export
games_import = Import
games_clear_finished = Beendete löschen
games_saved = Gespeicherte Spiele
games_deleted_list = Gelöschte Spiele
games_bin = Gelöscht, { $days } Tage lang aufbewahrt
games_show_more = Mehr zeigen (noch { $count })
games_restore = Zurückholen
games_restore_all = Alle zurückholen

games_delete_one = Löschen: { $name }
games_restore_one = Zurückholen: { $name }
games_name_daily = Tagesrätsel, { $date }
games_name_unrated = { $clues ->
    [one] Rätsel mit 1 Vorgabe
   *[other] Rätsel mit { $clues } Vorgaben
}
games_name_unreadable = Unlesbarer Spielstand
games_rules = { CAPITAL($rules) }
games_unreadable = Ein Spielstand lässt sich nicht öffnen: { $reason }. Er bleibt unverändert erhalten.
games_solution_shown = Die Lösung wurde gezeigt
games_finished = { $hints ->
    [0] Beendet in { $time }
    [one] Beendet in { $time }, 1 Tipp
   *[other] Beendet in { $time }, { $hints } Tipps
}
games_progress = { $hints ->
    [0] { $filled } von { $blanks } gefüllt, { $time }
    [one] { $filled } von { $blanks } gefüllt, { $time }, 1 Tipp
   *[other] { $filled } von { $blanks } gefüllt, { $time }, { $hints } Tipps
}
games_open_now = Gerade offen
games_just_now = Gerade eben
games_minutes_ago = { $count ->
    [one] Vor 1 Minute
   *[other] Vor { $count } Minuten
}
games_hours_ago = { $count ->
    [one] Vor 1 Stunde
   *[other] Vor { $count } Stunden
}
games_days_ago = { $count ->
    [one] Vor 1 Tag
   *[other] Vor { $count } Tagen
}
games_years_ago = { $count ->
    [one] Vor 1 Jahr
   *[other] Vor { $count } Jahren
}

games_changed_elsewhere = Ein anderer Tab hat dieses Spiel gelöscht oder geändert.
games_deleted = { $count ->
    [one] 1 Spiel gelöscht.
   *[other] { $count } Spiele gelöscht.
}
games_bin_refused = Zurückholen geht nur, solange dieser Tab offen ist.
games_restored = Zurückgeholt.
games_no_room = Der Platz reicht nicht, um alle zurückzuholen.
games_exported = Alle Spiele und Ergebnisse als { $file } exportiert.
games_download_refused = Der Browser hat den Download abgelehnt.
games_file_too_large = Diese Datei überschreitet die Grenze von { $megabytes } MB.
games_file_unreadable = Diese Datei lässt sich nicht lesen.
games_file_without_saves = Diese Datei enthält keine Spielstände. Eine Datei mit Rätseln öffnest du über „Eingeben“.
games_imported = { $count ->
    [one] 1 Spiel importiert.
   *[other] { $count } Spiele importiert.
}
games_updated = { $count ->
    [one] 1 Spiel aktualisiert, das weitergespielt wurde.
   *[other] { $count } Spiele aktualisiert, die weitergespielt wurden.
}
games_new_results = { $count ->
    [one] 1 Ergebnis in deine Statistik übernommen.
   *[other] { $count } Ergebnisse in deine Statistik übernommen.
}
games_new_records = Dein Fortschritt ist jetzt auf dem neuesten Stand.
games_damaged_records = { $count ->
    [one] 1 beschädigter Eintrag wurde ausgelassen.
   *[other] { $count } beschädigte Einträge wurden ausgelassen.
}
games_known = Schon vorhanden: { $count }.
games_left_out = Nummer { $place } in der Datei wurde ausgelassen: { $reason }.
games_more_left_out = { $count ->
    [one] 1 weiteres ließ sich nicht öffnen.
   *[other] { $count } weitere ließen sich nicht öffnen.
}
