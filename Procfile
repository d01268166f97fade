web: relbot serve
