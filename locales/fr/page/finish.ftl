finish_streak = Série
finish_streak_spoken = { $days ->
    [one] Votre série est de { $days } jour.
   *[other] Votre série est de { $days } jours.
}
finish_statistics = Vos statistiques
finish_share = Partager
finish_copied = Copié
finish_copied_spoken = Votre résultat est copié, prêt à être collé. Il ne dévoile aucun chiffre.
finish_copy_refused = Le navigateur a refusé. Copiez votre résultat à la main : { $text }

finish_first = Votre premier temps à ce niveau, et celui à battre.
finish_best = Votre record à ce niveau, battu de { $by } !
finish_equals_best = Vous égalez votre record à ce niveau.
finish_faster = { $by } de moins que votre médiane. Votre record est de { $best }.
finish_slower = À ce niveau, votre médiane est de { $median }, et votre record de { $best }.
finish_hinted = Votre record sans indice est de { $best }.
finish_hinted_only = Résolvez une grille sans indice pour établir un temps.
finish_replay = Vous aviez déjà vu cette solution, donc ce temps ne compte pas.
finish_part_way = La grille était déjà entamée, donc ce temps ne compte pas comme record.
finish_first_counts = Ces résultats datent de la première fois que vous l’avez terminée.

finish_share_name = Ninefold Sudoku
finish_share_daily = Ninefold Sudoku, { $date }
finish_share_level = { CAPITAL($rules) } · { $level } { $stars }
finish_share_unaided = Résolu en { $time } sans aide
finish_share_checked = { $checks ->
    [one] Résolu en { $time } avec { $checks } vérification
   *[other] Résolu en { $time } avec { $checks } vérifications
}
finish_share_hinted = { $hints ->
    [one] Résolu en { $time } avec { $hints } indice
   *[other] Résolu en { $time } avec { $hints } indices
}
finish_share_again = Résolu de nouveau en { $time }
finish_share_completed = Terminé en { $time }, à partir d’une grille entamée
finish_share_streak = { $days ->
    [one] { $days } jour d’affilée
   *[other] { $days } jours d’affilée
}
