/* The module dtypemap._native. Its functions are described in _native.pyi. */
#include "native.h"

static PyModuleDef definition = {PyModuleDef_HEAD_INIT, .m_name = "dtypemap._native", .m_size = -1};

PyMODINIT_FUNC PyInit__native(void);

PyMODINIT_FUNC PyInit__native(void)
{
    PyMethodDef *const functions[] = {plan_functions, buffer_functions, dlpack_functions,
                                      file_functions, audit_functions,  scaled_functions};
    PyObject *module = PyModule_Create(&definition);
    bool ok = module && add_array_type(module) &&
              PyModule_AddStringConstant(module, "version", dtm_version()) == 0 &&
              PyModule_AddStringConstant(module, "table_version", dtm_table_version()) == 0;
    for (size_t i = 0; ok && i < sizeof functions / sizeof(PyMethodDef *); i++)
        ok = PyModule_AddFunctions(module, functions[i]) == 0;
    if (!ok)
        Py_CLEAR(module);
    return module;
}
