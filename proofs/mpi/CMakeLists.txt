# Optional. The command loads this module only under mpirun.
set(MPI_CXX_SKIP_MPICXX ON)
find_package(MPI COMPONENTS CXX QUIET)
if(MPI_CXX_FOUND)
  ouro_module(mpi runtime MPI::MPI_CXX)
endif()
