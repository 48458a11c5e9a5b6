import sys,collections as co

def mg(P,Q):
   # lazy, stable, O(1) popleft
   P,Q=map(co.deque,(P,Q))
   while P and Q: yield (P,Q)[Q[0]<P[0]].popleft()
   yield from P; yield from Q
def go(Z):
   h=len(Z)>>1
   return tuple(mg(go(Z[:h]),go(Z[h:]))) if h else Z

try: sys.stdout.write('[out] %s\n'%'|'.join(map(repr,go(NUMBERS))))
except TypeError as e: sys.exit('ERR %r'%e)
