return fullest_quick_table(prefix .. 'lobby:' .. ARGV[FIRST] .. ' quick')
