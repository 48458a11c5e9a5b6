import sys,itertools as it

sig=lambda z:''.join(sorted(z))
def go(W):
   # bucket on sorted sig, O(n k log k)
   for _,g in it.groupby(sorted(W,key=sig),key=sig):
      g=tuple(g)
      if g[1:]: yield g

def emit(G,fh=sys.stdout):
   for q,g in enumerate(G): fh.write('[%d] %s\n'%(q,'|'.join(g)))
   fh.flush()

try: emit(go(WORDS))
except TypeError as e: sys.exit('ERR %r'%e)
