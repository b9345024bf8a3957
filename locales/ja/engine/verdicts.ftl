verdict_none = 解なし
verdict_several = 解が複数
verdict_undecided = 判定不能：探索が上限に達しました
