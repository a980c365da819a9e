mod cave;
mod files;
