/* Model folders, as Hugging Face lays them out: the weights, a config.json and other files. */
#ifndef DTM_FILES_FOLDER_H
#define DTM_FILES_FOLDER_H

#include <dirent.h>

#include "../errors.h"

/* ---- paths.c ---- */

/* "folder/name", for the caller to free; or NULL. */
char *dtm_join_path(const char *folder, const char *name);

/* Visits each name in the folder but . and .., until one fails. */
typedef dtm_status dtm_name_visitor(const char *folder, const char *name, void *context);
dtm_status dtm_visit_folder(const char *folder, dtm_name_visitor *visit, void *context,
                            dtm_error *error);

/* Removes a folder with all that is in it, following no link. False if any is left. */
bool dtm_remove_folder(const char *path);

/* ---- find.c ---- */

/* If `path` is a folder, the path of the model's main file in it, for the caller to free; else
 * NULL. DTM_UNKNOWN if it has no model, or several. */
dtm_status dtm_find_model(const char *path, char **model, dtm_error *error);

/* ---- write.c ---- */

struct dtm_converter;

/* If the conversion is from a folder to a folder, makes a temporary one and aims the task there. */
dtm_status dtm_begin_folder(struct dtm_converter *converter);

/* Once it is known what becomes of the config. */
dtm_status dtm_warn_of_other_weights(struct dtm_converter *converter);

/* Once the weights are in place there, or have failed with `status`: adds the other files and gives
 * the folder its name, or else removes it. */
dtm_status dtm_finish_folder(struct dtm_converter *converter, dtm_status status);

#endif
