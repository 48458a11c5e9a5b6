import sys,functools as ft

C=tuple(sorted(COINS)); INF=1<<30
@ft.lru_cache(None)
def f(z):
   # memo on residue, O(z*|C|)
   return z and 1+min((f(z-q) for q in C if q<=z),default=INF)
@ft.lru_cache(None)
def g(z,p=0):
   if z<0 or p>=len(C): return 0
   return (z==0) or g(z-C[p],p)+g(z,p+1)

try: sys.stdout.write('[min] %d\n[cnt] %d\n'%(f(AMOUNT),g(AMOUNT)))
except RecursionError as e: sys.exit('ERR %r'%e)
