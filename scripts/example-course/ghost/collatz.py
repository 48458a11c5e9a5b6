import sys,operator as op

M={1:0}
def f(z):
   # memo shared across starts, amortised
   P=[]
   while z not in M: P+=z,; z=(z>>1,3*z+1)[z&1]
   for q,p in enumerate(P[::-1],M[z]+1): M[p]=q
   return M[P[0] if P else z]

go=lambda N:max(((z,f(z)) for z in range(1,N)),key=op.itemgetter(1))
try: sys.stdout.write('[arg] %d\n[len] %d\n'%go(LIMIT))
except ValueError as e: sys.exit('ERR %r'%e)
